"""What the tests of a class's pages do again and again."""

from tests.portraits import whose

TRANSFER = """([texts, files]) => {
  const data = new DataTransfer();
  for (const [type, text] of Object.entries(texts)) data.setData(type, text);
  for (const [name, bytes] of files) data.items.add(new File([Uint8Array.from(bytes)], name));
  return data;
}"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def faces(page):
    """Each name on the page, with the index of its portrait."""
    pairs = page.locator(".faces li:has(b)").evaluate_all(
        "items => items.map(i => [i.querySelector('b').textContent, i.querySelector('img').src])"
    )
    return {
        name: None if url.endswith(".svg") else whose(page.request.get(url).body())
        for name, url in pairs
    }


def transfer(page, files, texts=None):
    listed = [[name, list(content)] for name, content in files.items()]
    return page.evaluate_handle(TRANSFER, [texts or {}, listed])


def paste(page, files, texts=None):
    transfer(page, files, texts).evaluate(
        "clipboardData => document.activeElement.dispatchEvent("
        "new ClipboardEvent('paste', {clipboardData, bubbles: true, cancelable: true}))"
    )
