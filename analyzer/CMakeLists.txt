# All that tilecost can do, with no command line, disk, workbook or other process.
add_library(tilecost_engine STATIC)
tilecost_sources(tilecost_engine engine importers io)
target_link_libraries(tilecost_engine PUBLIC tilecost_reports pugixml::pugixml simdjson::simdjson ZLIB::ZLIB
                      plain::yaml)

add_library(tilecost_analyzer STATIC)
tilecost_sources(tilecost_analyzer cli)
target_link_libraries(tilecost_analyzer PUBLIC tilecost_engine tilecost_workbook Boost::program_options)

# The built-in devices are compiled in as one JSON array.
file(GLOB device_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/corpus/devices/*.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${device_files})
set(devices "")
set(separator "[")
foreach(device_file IN LISTS device_files)
  file(READ ${device_file} device)
  string(APPEND devices "${separator}${device}")
  set(separator ",")
endforeach()
file(CONFIGURE OUTPUT devices.json CONTENT "@devices@]" @ONLY)
tilecost_embed(tilecost_engine devices.json ${CMAKE_CURRENT_BINARY_DIR}/devices.json)
tilecost_embed(tilecost_engine phones.json ${PROJECT_SOURCE_DIR}/corpus/phones.json)

add_executable(tilecost main.cpp)
target_link_libraries(tilecost PRIVATE tilecost_analyzer)
if(WIN32)
  enable_language(RC)
  target_sources(tilecost PRIVATE packaging/windows/tilecost.rc)
endif()
add_subdirectory(web)
