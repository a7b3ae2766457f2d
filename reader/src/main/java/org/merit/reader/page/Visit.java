package org.merit.reader.page;

/**
 * What every page needs to know of a request.
 *
 * @param csrf the token that its forms must send
 */
public record Visit(String csrf, boolean loggedIn) {}
