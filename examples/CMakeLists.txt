# These programs are part of the promised interface: a change to one needs an upgrade step in CHANGELOG.md.
function(add_example name library expected_output)
    add_executable(${name} ${name}.cpp)
    wayfield_configure(${name})
    target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
    target_link_libraries(${name} PRIVATE ${library})
    add_test(NAME ${name} COMMAND ${name} ${ARGN})
    set_tests_properties(${name} PROPERTIES PASS_REGULAR_EXPRESSION ${expected_output})
endfunction()

add_example(catchments wayfield::io "hexes reach a town.*=,[0-9]+" ${PROJECT_SOURCE_DIR}/data)
add_example(courtyard wayfield::wayfield "4.82843 long, with 2 turns.*0 fail to change places, among 0")
add_example(heuristic_study wayfield::wayfield "claims 2 for 1.*dearest of all [0-9]+")
add_example(skirmish wayfield::wayfield "arrives on turn 3")
add_example(tower_defence wayfield::wayfield "No tower at 3,2.*Creeps now walk 10")
# Slow to compile, and the same in every build.
if(NOT WAYFIELD_SANITIZE AND NOT WAYFIELD_SERIAL)
    add_example(heat wayfield::wayfield "settles at [0-9.]+ degrees.*patrol of [0-9]+ waypoints costs")
endif()
