/** Fetches a JSON file of test/data. */
export async function data(name) {
  return (await fetch(`/test/data/${name}.json`)).json();
}
