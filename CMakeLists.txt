cmake_minimum_required(VERSION 3.25)
project(r2lab LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(R2LAB_TESTS "Build the native tests, under ASan and UBSan" OFF)

# The libraries are headers alone, so the host's copies also serve Emscripten.
find_path(EIGEN_INCLUDE Eigen/Core PATH_SUFFIXES eigen3 REQUIRED NO_CMAKE_FIND_ROOT_PATH)
find_path(BOOST_INCLUDE boost/math/distributions.hpp REQUIRED NO_CMAKE_FIND_ROOT_PATH)
find_path(FAST_FLOAT_INCLUDE fast_float/fast_float.h REQUIRED NO_CMAKE_FIND_ROOT_PATH)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS cpp/expression/*.cpp cpp/table/*.cpp cpp/fit/*.cpp cpp/metrics/*.cpp)
add_library(r2lab STATIC ${sources})
target_include_directories(r2lab PUBLIC cpp)
target_include_directories(r2lab SYSTEM PUBLIC ${EIGEN_INCLUDE})
# Last in the search, because these folders may also hold the host's C library.
target_compile_options(r2lab PUBLIC -idirafter${BOOST_INCLUDE} -idirafter${FAST_FLOAT_INCLUDE})
# Double-double arithmetic needs every operation rounded on its own.
target_compile_options(r2lab PUBLIC -ffp-contract=off -Wall -Wextra -Wno-missing-field-initializers)

if(EMSCRIPTEN)
  # Eigen takes its SIMD path only when it sees SSE2, which Emscripten maps onto WASM SIMD.
  target_compile_options(r2lab PUBLIC -msimd128 -msse2 -fno-exceptions -Wno-version-check)

  # The module is part of a web page, so it is compiled for size, but for the files that loop over every row or cell.
  target_compile_options(r2lab PUBLIC -Oz -flto)
  file(GLOB hot_sources CONFIGURE_DEPENDS
    cpp/fit/linear/*.cpp cpp/fit/nonlinear/triangle.cpp cpp/fit/nonlinear/scanned_curve.cpp cpp/fit/nonlinear/sigmoid.cpp
    cpp/expression/evaluate.cpp
    cpp/fit/rows.cpp cpp/fit/sample.cpp
    cpp/fit/models/exponential.cpp cpp/fit/models/saturation.cpp cpp/metrics/cross_validation.cpp
    cpp/table/values/plain.cpp cpp/table/sources/split.cpp cpp/table/text/text.cpp cpp/table/columns/totals.cpp
  )
  set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS -O3)
  # These run for every cell that is not a plain number, and -O3 would make them too large.
  set_source_files_properties(
    cpp/table/values/number.cpp cpp/table/values/date.cpp cpp/table/sources/brackets.cpp
    PROPERTIES COMPILE_OPTIONS -Os
  )

  file(GLOB bindings CONFIGURE_DEPENDS cpp/wasm/*.cpp)
  add_executable(module ${bindings})
  target_link_libraries(module PRIVATE r2lab embind)
  target_link_options(module PRIVATE
    -msimd128 -fno-exceptions -flto -Wno-version-check --no-entry
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0
    -sINCOMING_MODULE_JS_API=wasmBinary,locateFile
    -Oz -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH
    -sSTACK_SIZE=1MB # Eigen keeps middling temporaries on the stack.
    -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT # No eval, which content security policies block.
  )
elseif(R2LAB_TESTS)
  target_compile_options(r2lab PUBLIC -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_link_options(r2lab PUBLIC -fsanitize=address,undefined)
  enable_testing()
  add_subdirectory(tests/cpp)
endif()
