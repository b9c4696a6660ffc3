package io.shadowheap.agent.options;

/**
 * Where to serve HTTP.
 *
 * @param host a name or an address, without the brackets of IPv6
 * @param port 0 for any free one
 * @param orAnyFreePort whether a busy port gives way to a free one, as the default does
 */
public record Listen(String host, int port, boolean orAnyFreePort) {}
