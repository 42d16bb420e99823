// Prints once every photo has arrived, so that none is missing from the paper.

const loaded = new Promise((done) => {
  if (document.readyState === "complete") done(null);
  else addEventListener("load", done);
});

document.querySelector("#print")?.addEventListener("click", async () => {
  await loaded;
  print();
});
