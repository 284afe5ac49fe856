cmake_minimum_required(VERSION 3.25)
project(r2lab_fuzz LANGUAGES CXX)

find_path(FAST_FLOAT_INCLUDE fast_float/fast_float.h REQUIRED)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ../../cpp/table/*.cpp)
add_executable(table table.cpp ${sources})
set_target_properties(table PROPERTIES CXX_STANDARD 20 CXX_SCAN_FOR_MODULES OFF)
target_include_directories(table PRIVATE ../../cpp)

set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(table PRIVATE ${sanitizers} -O1 -g1 -D_GLIBCXX_ASSERTIONS -idirafter${FAST_FLOAT_INCLUDE})
target_link_options(table PRIVATE ${sanitizers})
