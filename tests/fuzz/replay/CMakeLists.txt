# All fuzz targets in one unit and one program, which costs one compile and one link.
file(GLOB fuzzers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/fuzz/*_fuzzer.cpp)
set(includes "")
set(rows "")
foreach(source IN LISTS fuzzers)
  string(REGEX REPLACE ".*/(.*)_fuzzer.cpp" "\\1" name ${source})
  string(APPEND includes "#define LLVMFuzzerTestOneInput fuzz_target_${name}\n"
         "#include \"tests/fuzz/${name}_fuzzer.cpp\"\n#undef LLVMFuzzerTestOneInput\n")
  string(APPEND rows "{\"${name}\", fuzz_target_${name}},\n")
endforeach()
file(CONFIGURE OUTPUT fuzz_targets.inc CONTENT "${includes}constexpr FuzzTarget fuzz_targets[] = {\n${rows}};\n")

add_executable(test_fuzz_seeds replay_seeds.cpp)
target_include_directories(test_fuzz_seeds PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(test_fuzz_seeds PRIVATE tilecost_analyzer)
add_test(NAME fuzz_seeds COMMAND test_fuzz_seeds ${PROJECT_SOURCE_DIR}/tests/fuzz/seeds)
