// What the class's page and the student's page share about photos that arrive as files.

export const carriesFiles = (event) => event.dataTransfer.types.includes("Files");

export function photoForm(file, name = file.name) {
  const form = new FormData();
  form.append("photo", file, name);
  return form;
}
