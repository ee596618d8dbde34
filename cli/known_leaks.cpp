// Fontconfig never frees part of its configuration, and Cairo 1.16 loses an array as it finishes some PDFs.
// LeakSanitizer asks these hooks what to ignore; in a build without it, nothing calls them.
// It looks only in the program itself, not in the plug-in that prints.

// NOLINTBEGIN(readability-identifier-naming): the sanitizer chooses the names
extern "C" const char* __lsan_default_suppressions() { return "leak:libfontconfig.so\nleak:libcairo.so\n"; }
extern "C" const char* __lsan_default_options() { return "print_suppressions=0"; }
// NOLINTEND(readability-identifier-naming)
