cmake_minimum_required(VERSION 3.25)
project(r2lab_fuzz LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
find_path(FAST_FLOAT_INCLUDE fast_float/fast_float.h REQUIRED)
include_directories(../../cpp)
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
add_compile_options(${sanitizers} -O1 -g1 -D_GLIBCXX_ASSERTIONS -idirafter${FAST_FLOAT_INCLUDE})
add_link_options(${sanitizers})

file(GLOB_RECURSE table_sources CONFIGURE_DEPENDS ../../cpp/table/*.cpp)
add_executable(table table.cpp ${table_sources})

file(GLOB formula_sources CONFIGURE_DEPENDS ../../cpp/expression/*.cpp)
list(FILTER formula_sources EXCLUDE REGEX evaluate)
add_executable(formula formula.cpp ${formula_sources})
