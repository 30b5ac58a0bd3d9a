foreach(name skirmish tower_defence)
    add_executable(${name} ${name}.cpp)
    wayfield_configure(${name})
    target_link_libraries(${name} PRIVATE wayfield::wayfield)
    add_test(NAME ${name} COMMAND ${name})
endforeach()

set_tests_properties(skirmish PROPERTIES PASS_REGULAR_EXPRESSION "arrives on turn 3")
set_tests_properties(tower_defence PROPERTIES PASS_REGULAR_EXPRESSION "No tower at 3,2.*Creeps now walk 10")
