# WebAssembly with SIMD, in the environment that scripts/wasm-env makes. The tests run under Node.
set(WAYFIELD_WASM_ENV "" CACHE PATH "The folder that scripts/wasm-env prints")
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES WAYFIELD_WASM_ENV)
file(GLOB emscripten ${WAYFIELD_WASM_ENV}/lib/emscripten-*)
include(${emscripten}/cmake/Modules/Platform/Emscripten.cmake)

foreach(language C CXX)
    set(CMAKE_${language}_FLAGS_INIT "-msimd128 -fwasm-exceptions")
    set(CMAKE_${language}_LINKER_LAUNCHER ${CMAKE_COMMAND} -E env EM_BINARYEN_ROOT=${WAYFIELD_WASM_ENV}/binaryen)
endforeach()
# The stack comes first, so that an overflow traps in place of overwriting data.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB -Wl,--stack-first -Wno-version-check")
# At -O2, linking runs Binaryen, which takes too long for a test program.
set(CMAKE_EXE_LINKER_FLAGS_RELEASE_INIT "-O1 -sASSERTIONS=0")

set(WAYFIELD_BOOST_HEADERS ${WAYFIELD_WASM_ENV}/include CACHE PATH "")
set(WAYFIELD_EIGEN_HEADERS ${WAYFIELD_WASM_ENV}/include/eigen3 CACHE PATH "")
set(WAYFIELD_HWY_HEADERS ${WAYFIELD_WASM_ENV}/include CACHE PATH "")
