# The C++ toolchain and libraries, all from conda-forge.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=4.0.9
  - eigen=5.0.1
  - libboost-headers=1.91.0
  - fast_float=8.1.0
  - cmake=4.4.4
  - ninja=1.13.2
  - nodejs=20
  - python=3.12
  - clang-tools=21
  - clang-format=21
  - gtest
