// What the class's page and the student's page share about photos that arrive as files.

export function photoForm(file, name = file.name) {
  const form = new FormData();
  form.append("photo", file, name);
  return form;
}
