// What the loader uses of miniquad: the globals of gl.js, and the program's exports.

interface Exports {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  run_jobs(): void;
  gamepad_read(id: number, pressed: number, x: number, y: number): void;
  gamepad_unplugged(id: number): void;
  resize(width: number, height: number): void;
  focus(hasFocus: boolean): void;
  mouse_move(x: number, y: number): void;
  mouse_down(x: number, y: number, button: number): void;
  mouse_up(x: number, y: number, button: number): void;
  mouse_wheel(x: number, y: number): void;
  touch(phase: number, id: number, x: number, y: number): void;
  key_down(code: number, modifiers: number, isRepeat: boolean): void;
  key_up(code: number, modifiers: number): void;
  key_press(codePoint: number): void;
}

declare var importObject: { env: WebAssembly.ModuleImports };
declare var wasm_exports: Exports;
declare var wasm_memory: WebAssembly.Memory;
declare function into_sapp_keycode(name: string): number;
