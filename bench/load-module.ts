/** Imports a file that the type check cannot follow: one of the build, or of the tests. */
export function loadModule<Module>(pathFromRoot: string): Promise<Module> {
  return import(new URL(`../${pathFromRoot}`, import.meta.url).href);
}
