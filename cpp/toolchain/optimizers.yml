# The optimiser that Emscripten links with. Apart, because the emscripten package depends on binaryen 117,
# which rejects the flags of an optimised link.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - binaryen=121
