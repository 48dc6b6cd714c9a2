// A school's site, which shows an uploaded page in a frame.

const FRAMES = {
  srcdoc: "frame.srcdoc = html",
  blob: "frame.src = URL.createObjectURL(new Blob([html], { type: 'text/html' }))",
  sandbox: "frame.sandbox = 'allow-scripts allow-forms'; frame.srcdoc = html",
};

export const KINDS_OF_FRAME = Object.keys(FRAMES);

/** Has the site serve `school.html`, with `html` in a frame that may request nothing. */
export function serveFramed(site, html, kind) {
  const school = `<!doctype html><meta charset=utf-8><link rel=icon href=data:,><body><script>
    const html = ${JSON.stringify(html).replaceAll("<", "\\u003c")};
    const frame = Object.assign(document.createElement("iframe"), { width: 400, height: 640 });
    ${FRAMES[kind]};
    document.body.append(frame);
  </script>`;
  const headers = { "Content-Type": "text/html", "Content-Security-Policy": "connect-src 'none'" };
  site.intercept = (file, response) =>
    file === "school.html" && response.writeHead(200, headers).end(school);
}
