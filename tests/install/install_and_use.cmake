# Installs BUILD into a folder of its own, runs the installed program, and builds a consumer of the library.
function(run)
  execute_process(COMMAND ${ARGN} RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE errors)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "${ARGN}: ${status}\n${output}${errors}")
  endif()
  set(output "${output}" PARENT_SCOPE)
endfunction()

set(scratch ${BUILD}/install-test)
file(REMOVE_RECURSE ${scratch})
run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${scratch}/prefix)

run(${scratch}/prefix/bin/tilecost analyze ${scratch}/prefix/share/tilecost/examples/frames/deferred.json --format json)
string(JSON total GET "${output}" after totals total_bytes)
if(NOT total EQUAL 122907648)
  message(FATAL_ERROR "The installed program prices the deferred frame at ${total} bytes.")
endif()

file(GLOB_RECURSE headers RELATIVE ${scratch}/prefix/include/tilecost ${scratch}/prefix/include/*)
list(LENGTH headers count)
if(NOT count EQUAL 96)
  message(FATAL_ERROR "${count} headers are installed, not the 96 released ones.")
endif()
# Together they must compile without any private header.
list(TRANSFORM headers REPLACE "(.+)" "#include <\\1>\n")
file(WRITE ${scratch}/every_header.cpp ${headers})

run(${CMAKE_COMMAND} -DEVERY_HEADER=${scratch}/every_header.cpp -S ${CMAKE_CURRENT_LIST_DIR}/consumer -B ${scratch}/consumer -G ${GENERATOR}
    -DCMAKE_PREFIX_PATH=${scratch}/prefix -DCMAKE_CXX_COMPILER=${COMPILER} "-DCMAKE_CXX_FLAGS=${FLAGS}")
run(${CMAKE_COMMAND} --build ${scratch}/consumer)
run(${scratch}/consumer/consumer)
if(NOT output STREQUAL "8294400\n")
  message(FATAL_ERROR "The consumer prices one 1080p store at ${output} bytes.")
endif()
file(REMOVE_RECURSE ${scratch})
