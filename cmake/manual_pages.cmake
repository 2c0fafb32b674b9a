# Run while installing. The options in the manual pages are the programs' own --help, so they cannot go stale.

# Usage: describe_command VARIABLE PROGRAM [COMMAND]
function(describe_command variable)
    execute_process(COMMAND ${ARGN} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "\\" "\\e" help "${help}")
    string(REPLACE "-" "\\-" help "${help}")
    string(REGEX REPLACE "\n       +" " " help "${help}")
    string(REGEX REPLACE "^Usage: ([^\n]*)" ".SS \\1" help "${help}")
    string(REPLACE "\n\nOptions:" "" help "${help}")
    string(REGEX REPLACE "\n  ([^ ]+( [^ \n]+)*)  +" "\n.TP\n.B \\1\n" help "${help}")
    set(${variable} "${${variable}}${help}" PARENT_SCOPE)
endfunction()

function(install_compressed name folder commands)
    string(STRIP "${commands}" commands)
    configure_file(${templates}/${name}.in ${scratch}/${name} @ONLY)
    execute_process(COMMAND gzip -9nf ${scratch}/${name} COMMAND_ERROR_IS_FATAL ANY)
    file(INSTALL ${scratch}/${name}.gz DESTINATION ${CMAKE_INSTALL_PREFIX}/${folder})
endfunction()

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
install_compressed(changelog ${documents} "")

describe_command(of_app ${app})
install_compressed(tiltbox.1 ${pages}/man1 "${of_app}")

execute_process(COMMAND ${cli} --help OUTPUT_VARIABLE overview COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "\n  [a-z]+" names "${overview}")
foreach(name IN LISTS names)
    string(STRIP ${name} name)
    describe_command(of_cli ${cli} ${name})
endforeach()
install_compressed(tiltbox-cli.1 ${pages}/man1 "${of_cli}")
