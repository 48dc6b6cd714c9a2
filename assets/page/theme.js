// Applies the saved look before the first paint. Once the game runs, it owns the settings.

try {
  const { theme, text_size, motion } = JSON.parse(localStorage.getItem("lyrica:settings") ?? "{}");
  for (const [name, value] of Object.entries({ theme, textSize: text_size, motion })) {
    if (typeof value === "string") document.documentElement.dataset[name] = value;
  }
} catch {
  // Storage is blocked or the settings are damaged: the game says which.
}
