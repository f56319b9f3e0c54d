// Starts `gridrules lsp` for VS Code.
import { homedir } from "node:os";
import { window, workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

/** @type {LanguageClient | undefined} */
let client;

/** @returns {Promise<void>} */
async function restart() {
  await deactivate();
  /** @type {string} */
  const command = workspace.getConfiguration("gridrules").get("path") || "gridrules";
  // Windows looks for a program in the working folder first, and an opened folder must not choose what runs.
  const server = { command, args: ["lsp"], options: { cwd: homedir() } };
  client = new LanguageClient("gridrules", "gridrules", server, { documentSelector: [{ language: "gridrules" }] });
  await client.start().catch(() => {
    window.showErrorMessage("Install gridrules, or set gridrules.path to its full path.");
  });
}

/**
 * @param {import("vscode").ExtensionContext} context
 * @returns {Promise<void>}
 */
export function activate(context) {
  // Each start waits for the last, so that no server is left behind.
  let started = restart();
  const watcher = workspace.onDidChangeConfiguration((change) => {
    if (change.affectsConfiguration("gridrules.path")) started = started.then(restart, restart);
  });
  context.subscriptions.push(watcher);
  return started;
}

/** @returns {Promise<void>} */
export async function deactivate() {
  if (client?.isRunning()) await client.dispose();
}
