file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
if(EMSCRIPTEN)
    add_library(wayfield_c STATIC ${sources})
    # The playground's module shares all else, and links its own build of this.
    set_source_files_properties(src/read_file.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
    add_library(wayfield_c SHARED ${sources})
endif()
add_library(wayfield::c ALIAS wayfield_c)
wayfield_configure(wayfield_c)
set_target_properties(wayfield_c PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(wayfield_c PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE ../io)
target_compile_definitions(wayfield_c PRIVATE WAYFIELD_EXPORTS WAYFIELD_VERSION="${PROJECT_VERSION}")
# "lib" on Windows too, where wayfield.dll would be the same file as the C# package's Wayfield.dll.
set_target_properties(wayfield_c PROPERTIES OUTPUT_NAME wayfield PREFIX lib EXPORT_NAME c
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
    INSTALL_RPATH_USE_LINK_PATH ON CXX_VISIBILITY_PRESET hidden)
# Its users need no C++20.
set_property(TARGET wayfield_c PROPERTY INTERFACE_COMPILE_FEATURES)

if(WAYFIELD_BUILD_IO)
    target_link_libraries(wayfield_c PRIVATE wayfield::io)
    target_compile_definitions(wayfield_c PRIVATE WAYFIELD_HAS_IO)
else()
    # Saved maps and formulas need no library, so a game has those.
    set(plain_io files/strings formulas/evaluator formulas/face_axis formulas/formula formulas/parser formulas/slope_text
        readers/map_file saved/ground_record saved/map_bytes saved/packing saved/rules_record saved/shape_record)
    list(TRANSFORM plain_io REPLACE ".+" "../io/\\0.cpp")
    target_sources(wayfield_c PRIVATE ${plain_io})
    target_include_directories(wayfield_c PRIVATE ../io/include)
    target_link_libraries(wayfield_c PRIVATE wayfield::wayfield)
endif()

if(APPLE)
    target_link_options(wayfield_c PRIVATE "LINKER:-exported_symbol,_wayfield_*")
elseif(UNIX AND NOT EMSCRIPTEN)
    # Wayfield's threads outlive a call, so unloading must leave their code in place. With fast math, the linker
    # would add code that changes the whole process's arithmetic.
    target_link_options(wayfield_c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map
        $<$<NOT:$<BOOL:${WAYFIELD_SERIAL}>>:LINKER:-z,nodelete> -fno-fast-math)
endif()
