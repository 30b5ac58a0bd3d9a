find_package(CLI11 CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(TBB CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(wayfield_cli ${sources})
wayfield_configure(wayfield_cli)
target_compile_definitions(wayfield_cli PRIVATE WAYFIELD_VERSION="${PROJECT_VERSION}")
target_link_libraries(wayfield_cli PRIVATE wayfield::io CLI11::CLI11 nlohmann_json::nlohmann_json TBB::tbb)
# One unit, lightly optimised: CLI11 and the JSON library are slow to compile, and no hot loop is here.
set_target_properties(wayfield_cli PROPERTIES OUTPUT_NAME wayfield UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(wayfield_cli PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)
