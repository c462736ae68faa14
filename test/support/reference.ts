/** The OpenAPI document with each reference replaced by what it names, so that a walk misses no field. */
export async function readReference(api) {
  const { body: document } = await api.send("GET", "/openapi.json");
  const resolve = (value) =>
    JSON.parse(JSON.stringify(value), (_key, inner) => {
      if (!inner?.$ref) return inner;
      const [, , section, name] = inner.$ref.split("/");
      return resolve(document.components[section][name]);
    });
  return resolve(document);
}
