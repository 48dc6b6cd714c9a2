// Applies the saved theme before the first paint. Once the game runs, it owns the settings.

try {
  const { theme } = JSON.parse(localStorage.getItem("lyrica:settings") ?? "{}");
  if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;
} catch {
  // Storage is blocked or the settings are damaged: the game says which.
}
