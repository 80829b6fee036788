cmake_minimum_required(VERSION 3.22)
project(tilecost VERSION 1.1.0 LANGUAGES CXX
        DESCRIPTION "A price and a cause for every byte that a frame moves between tile memory and DRAM")

option(TILECOST_TESTS "Build the tests" OFF)
option(TILECOST_BENCH "Build the benchmarks" OFF)
option(TILECOST_FUZZ "Build the fuzz targets (Clang only)" OFF)
option(TILECOST_WERROR "Treat warnings as errors" OFF)
option(TILECOST_LARGE_UNITS "With CMAKE_UNITY_BUILD, make one unit of each library, not of each folder" OFF)
set(TILECOST_DEPENDENCIES analyzer/packaging/find_dependencies.cmake CACHE STRING
    "The script that defines the libraries' targets")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
include(${TILECOST_DEPENDENCIES})

if(MSVC)
  add_compile_options(/W4 /utf-8)
else()
  # Designated initializers leave members at their defaults on purpose. Fused multiply-add would
  # let an estimate's last digit differ between machines.
  add_compile_options(-Wall -Wextra -Wconversion -Wno-missing-field-initializers -ffp-contract=off
                      $<$<BOOL:${TILECOST_WERROR}>:-Werror>)
endif()

# Adds every .cpp below the current folder's FOLDERS to TARGET. With CMAKE_UNITY_BUILD, each folder is one
# translation unit, so the heavy headers are parsed once a folder. Large units halve the work of a sanitized
# build or of clang-tidy, but take more memory and leave less to do in parallel.
function(tilecost_sources target)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp)
    target_sources(${target} PRIVATE ${sources})
    foreach(source IN LISTS sources)
      cmake_path(GET source PARENT_PATH parent)
      string(MAKE_C_IDENTIFIER "in_${parent}" group)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
  endforeach()
  if(TILECOST_LARGE_UNITS)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
  else()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  endif()
endfunction()

# Compiles FILE into TARGET as a list of bytes: `const unsigned char data[] = {` `#include "NAME.inc"` `};`.
function(tilecost_embed target name file)
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.inc CONTENT "${bytes}\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
endfunction()

add_subdirectory(model)
add_subdirectory(reports)
add_subdirectory(analyzer)
if(TILECOST_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(TILECOST_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
if(TILECOST_BENCH)
  add_subdirectory(bench)
endif()
include(analyzer/packaging/install.cmake)
