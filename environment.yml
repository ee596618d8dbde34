# The conda-forge route, for systems other than Debian:
#   micromamba create -f environment.yml && micromamba activate windoku && scripts/test
# Printed pages are set in the font Inter, which comes from your system.
name: windoku
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake>=3.25
  - ninja
  - pkg-config
  - esbuild
  - cadical
  - cairo
  - cpp-httplib
  - cxxopts
  - fmt
  - libhwy
  - libpng
  - libutf8proc
  - nlohmann_json
  - pango
  - tbb-devel
  # Named by the pkg-config files of Cairo and Pango
  - expat
  - glib
  - zlib
  # For the tests
  - gtest
  - gmock
  - rapidcheck
  # The page's tests also need a Chromium of your system's, on the PATH or named by $CHROMIUM
  - nodejs
