// Bad Wi-Fi can lose one of the page's files, and browsers do not ask twice. This script stands outside the modules
// so that it still runs then.

addEventListener("load", function reloadIfIncomplete() {
  const styled = getComputedStyle(document.body).getPropertyValue("--accent");
  if (styled && !document.querySelector(".loading")) return;

  // Reloading with the network down would trade this script for the browser's error page.
  fetch("icon.svg", { cache: "no-store" }).then(
    () => setTimeout(() => location.reload(), 500),
    () => setTimeout(reloadIfIncomplete, 500),
  );
});
