// Messages that must work without the game: before it loads and after it crashes.

/* exported showNotice, setText */

/**
 * Shows a message over the page, in place of any earlier one with the same role.
 * @param {"status" | "alert"} role
 * @param {string} message
 * @param {Record<string, (() => void) | null>} buttons Each closes the notice, then acts.
 */
function showNotice(role, message, buttons) {
  const id = `page-${role}`;
  document.getElementById(id)?.remove();
  const notice = document.createElement("div");
  notice.id = id;
  notice.className = "notice notice-floating";
  notice.setAttribute("role", role);
  document.getElementById("passing-notices")?.append(notice);

  notice.appendChild(document.createElement("p")).textContent = message;
  for (const [label, action] of Object.entries(buttons)) {
    const button = notice.appendChild(document.createElement("button"));
    button.className = "button";
    button.textContent = label;
    button.addEventListener("click", () => {
      notice.remove();
      action?.();
    });
  }
}

/**
 * Changes an element's text. The same text is left alone, so that it is not read out again.
 * @param {string} id
 * @param {string} text
 */
function setText(id, text) {
  const element = document.getElementById(id);
  if (element && element.textContent !== text) element.textContent = text;
}
