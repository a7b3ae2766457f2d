package org.merit.cli;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** A command with others under it. */
interface CommandGroup {
    /** Classes with a {@link Command} annotation, in the order of the help. */
    List<Class<?>> commands();

    /**
     * A parser that knows only the command which the arguments name, or all of a group's if they name none. Reading
     * every command's options would add a fifth of a second to each start.
     */
    static CommandLine parser(Object command, List<String> args) {
        CommandLine line = new CommandLine(command);
        if (line.getCommand() instanceof CommandGroup group) {
            List<Class<?>> named = group.commands().stream()
                    .filter(type ->
                            args.indexOf(type.getAnnotation(Command.class).name()) == 0)
                    .toList();
            for (Class<?> type : named.isEmpty() ? group.commands() : named) {
                line.addSubcommand(parser(type, named.isEmpty() ? List.of() : args.subList(1, args.size())));
            }
        }
        return line;
    }
}
