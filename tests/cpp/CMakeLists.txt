find_package(GTest REQUIRED)

file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp)
add_executable(r2lab_tests ${tests})
target_link_libraries(r2lab_tests PRIVATE r2lab GTest::gtest_main)
add_test(NAME r2lab_tests COMMAND r2lab_tests)
