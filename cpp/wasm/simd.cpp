#include <emscripten/bind.h>

#include <Eigen/Core>
#include <string>

#ifndef EIGEN_VECTORIZE_SSE2
#error "Eigen is on its scalar path; compile with -msimd128 -msse2"
#endif

EMSCRIPTEN_BINDINGS(simd) {
  emscripten::function("simdInstructions", +[] { return std::string(Eigen::SimdInstructionSetsInUse()); });
}
