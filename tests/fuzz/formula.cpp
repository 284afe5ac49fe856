// Any bytes, as a formula, are refused or else can be differentiated and printed.
#include <cstdlib>

#include "expression/differentiate.hpp"
#include "expression/print.hpp"

using namespace r2lab::expression;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  const std::vector<std::string> columns{"t (s)", "[S]"};
  Formula formula = parse({data, size}, std::span(columns).first(1 + size % 2));
  if (formula.mistake) return 0;
  for (const Notation notation : {Notation::text, Notation::latex, Notation::spreadsheet}) {
    if (print(formula, {notation}).empty()) std::abort();
  }
  substitute(formula.graph, differentiate(formula.graph, formula.root, Op::parameter, 0), 0, 0);
  return 0;
}
