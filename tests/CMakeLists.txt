find_package(GTest REQUIRED)

# Optimizing the tests themselves would take longer than running them.
add_compile_options($<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

add_library(tilecost_test_support STATIC)
tilecost_sources(tilecost_test_support support)
target_link_libraries(tilecost_test_support PUBLIC tilecost_analyzer GTest::gmock)
set_source_files_properties(support/test_files.cpp PROPERTIES
                            COMPILE_DEFINITIONS TILECOST_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# GoogleTest is slow to compile, so a unity build makes each of these programs one unit.
foreach(folder analyzer model reports)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(test_${folder} ${sources})
  set_target_properties(test_${folder} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
  target_link_libraries(test_${folder} PRIVATE tilecost_test_support GTest::gtest_main)
  add_test(NAME ${folder} COMMAND test_${folder} --gtest_brief=1)
endforeach()

add_subdirectory(fuzz/replay)

string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
add_test(NAME install
         COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DGENERATOR=${CMAKE_GENERATOR}
                 -DCOMPILER=${CMAKE_CXX_COMPILER} "-DFLAGS=${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}}"
                 -P ${CMAKE_CURRENT_SOURCE_DIR}/install/install_and_use.cmake)
