// The server and the printer are plug-ins, so that no other command waits for OpenSSL or Pango to load.
#pragma once

#include <dlfcn.h>

#include <bit>
#include <string>

#include "windoku/cli/vocabulary.hpp"

namespace windoku::cli {

/// The plug-in stays loaded. Throws a Failure if it cannot be.
template <typename Function>
Function* load_plugin(const char* file, const char* entry) {
  void* const plugin = dlopen(file, RTLD_NOW);
  void* const function = plugin == nullptr ? nullptr : dlsym(plugin, entry);
  if (function == nullptr) throw Failure(std::string("cannot load a part of the program: ") + dlerror());
  return std::bit_cast<Function*>(function);
}

}  // namespace windoku::cli
