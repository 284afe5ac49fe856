# What shrinks the module. Apart, because the emscripten package depends on binaryen 117,
# which rejects the flags of an optimised link.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - binaryen=121
  - zopfli=0.2
