# Fails unless the commands FIRST and SECOND both succeed, and print the same.
execute_process(COMMAND ${FIRST} OUTPUT_VARIABLE first COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${SECOND} OUTPUT_VARIABLE second COMMAND_ERROR_IS_FATAL ANY)
if(first STREQUAL "" OR NOT first STREQUAL second)
    message(FATAL_ERROR "${FIRST} prints\n${first}and ${SECOND} prints\n${second}")
endif()
