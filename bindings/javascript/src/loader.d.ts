// Emscripten's loader for engine.cpp.

interface Engine {
  addFunction(callback: (address: number) => void, signature: string): number;
  stringToNewUTF8(text: string): number;
  UTF8ToString(address: number): string;
  _free(address: number): void;
  _windoku_open(say: number): void;
  _windoku_step(request: number): void;
}

export default function load(settings: {
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void;
}): Promise<Engine>;
