// What the module adds to Foundry's types. tests/foundry/types checks this folder against them.

export {};

type View = import("../embed/embed.js").View;

declare global {
  interface AssumeHookRan {
    ready: true;
  }
  interface SettingConfig {
    "pychase.table": string;
    "pychase.save": string;
    "pychase.keepSave": boolean;
    "pychase.chat": boolean;
    "pychase.probe": string;
  }
  interface FlagConfig {
    Scene: { pychase: { board: string; probe: string } };
    Drawing: { pychase: { item: string; look: string } };
  }
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      // Foundry's own, which the published types lack.
      preMoveToken: (
        token: TokenDocument.Implementation,
        movement: TokenDocument.PreMovementOptions,
        options: object,
      ) => boolean;
      "pychase.start": (view: View) => void;
      "pychase.round": (round: number, view: View) => void;
      "pychase.end": (view: View) => void;
    }
  }
}
