/** Loads another host's script once, and gives the global that it defines. After a failure, the next call tries again. */
export function outsideScript<Value>(src: string, name: string): () => Promise<Value | undefined> {
  let loading: Promise<Value | undefined> | undefined;
  return () => {
    loading ??= new Promise((resolve) => {
      const script = Object.assign(document.createElement("script"), { src });
      script.onload = () => resolve(Reflect.get(window, name));
      script.onerror = () => {
        script.remove();
        loading = undefined;
        resolve(undefined);
      };
      document.head.append(script);
    });
    return loading;
  };
}
