# The playground's module: the C interface with the readers of maps, and without what the page does not call.

# Here scripts/build-wasm has unpacked the libraries that the readers need.
set(sources ${WAYFIELD_WASM_ENV}/sources)
set(zlib ${sources}/zlib)
set(png ${sources}/libpng1.6)
set(zstd ${sources}/libzstd/lib)
set(pugixml ${sources}/pugixml/src)

function(add_sources target folder)
    list(TRANSFORM ARGN REPLACE ".+" "${folder}/\\0.c")
    target_sources(${target} PRIVATE ${ARGN})
endfunction()

# Their decoders alone.
add_library(wayfield_decoders STATIC ${pugixml}/pugixml.cpp)
add_sources(wayfield_decoders ${zlib} adler32 crc32 inffast inflate inftrees zutil)
add_sources(wayfield_decoders ${png} png pngerror pngget pngmem pngread pngrio pngrtran pngrutil pngset pngtrans)
add_sources(wayfield_decoders ${zstd}/common entropy_common error_private fse_decompress xxhash zstd_common)
add_sources(wayfield_decoders ${zstd}/decompress huf_decompress zstd_ddict zstd_decompress zstd_decompress_block)
# The reader leaves libpng by exceptions, and Emscripten cannot mix those with longjmp.
file(STRINGS ${png}/scripts/pnglibconf.h.prebuilt png_options REGEX "^#")
list(FILTER png_options EXCLUDE REGEX "^#define PNG_(SAVE_INT_32|SETJMP|SIMPLIFIED|STDIO|CONSOLE_IO|WRITE)_")
list(JOIN png_options "\n" png_options)
file(CONFIGURE OUTPUT pnglibconf.h CONTENT "${png_options}\n")
target_include_directories(wayfield_decoders SYSTEM PUBLIC ${zlib} ${png} ${zstd} ${pugixml} ${CMAKE_CURRENT_BINARY_DIR}
    ${sources}/nlohmann-json3/include)
# Each of these trades speed, or what no reader calls, for size.
target_compile_definitions(wayfield_decoders PUBLIC PUGIXML_NO_XPATH PUGIXML_NO_STL
    PRIVATE DYNAMIC_CRC_TABLE HUF_FORCE_DECOMPRESS_X1 ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT ZSTD_NO_INLINE ZSTD_TRACE=0)
target_compile_options(wayfield_decoders PRIVATE -Oz -w)

set(io ${PROJECT_SOURCE_DIR}/io)
file(GLOB_RECURSE readers CONFIGURE_DEPENDS ${io}/readers/*.cpp)
# The C library has map_file, and left_out.cpp stands in for the others where they are called at all.
list(FILTER readers EXCLUDE REGEX
    "/readers/(layers/.*|map_file|position|rasters/(gdal_raster|ros_map)|(run_)?scenario.*|snapper|world_point)\\.cpp$")
add_executable(wayfield_playground fixed_digits.cpp left_out.cpp ${readers}
    ${PROJECT_SOURCE_DIR}/c/src/read_file.cpp
    ${io}/files/csv_splitter.cpp ${io}/files/encodings.cpp ${io}/files/input_file.cpp ${io}/files/json.cpp
    ${io}/geo/georeference.cpp ${io}/saved/saved_map.cpp)
set_target_properties(wayfield_playground PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(wayfield_playground PRIVATE ${io} ${io}/include)
set(fixed_digits _ZNSt3__220__d2fixed_buffered_nEPcS0_dj)
target_compile_definitions(wayfield_playground PRIVATE WAYFIELD_HAS_IO WAYFIELD_FIXED_DIGITS="${fixed_digits}")
target_compile_options(wayfield_playground PRIVATE -Oz)
target_link_libraries(wayfield_playground PRIVATE wayfield_decoders wayfield::wayfield)
target_link_options(wayfield_playground PRIVATE -Os LINKER:--wrap=${fixed_digits})

set(left_out "(crowd|gate|index|walker)_.*" "(edits|rules)_gate.*" use_job_system finder_use_index
    "graph_(audit_function|smooth_path|snap.*)" "field_(weighted_sum|flee|.*_source)" sight_attacks
    "map_(set_.*|from_polygons|from_floors)")
list(JOIN left_out | left_out)
wayfield_configure_module(wayfield_playground playground ${left_out})
