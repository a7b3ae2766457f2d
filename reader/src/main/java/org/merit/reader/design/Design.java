package org.merit.reader.design;

/**
 * A study's settings.
 *
 * @param name for the organiser alone, as it may name the methods
 * @param title what readers see in its place
 * @param instructions plain text; an empty line starts a paragraph
 */
public record Design(String name, String title, String instructions, Task task, Display display, Plan plan) {}
