// Serves rows until its input ends, and compiles the code that makes them anew every 200 requests.
import com.sun.net.httpserver.HttpServer

// Or each reply waits 40 ms for the client's acknowledgement of its headers.
System.setProperty('sun.net.httpserver.nodelay', 'true')

def requests = 0
def rows = null
def server = HttpServer.create(new InetSocketAddress(InetAddress.loopbackAddress, 0), 0)
server.createContext('/') { exchange ->
    if (requests++ % 200 == 0) {
        rows = new GroovyShell().evaluate('{ q -> (0..<40).collect { "$q.q $q.category $it" }.join("\\n") }')
    }
    def query = exchange.requestURI.query.tokenize('&').collectEntries { it.tokenize('=') }
    byte[] body = rows(query).getBytes('UTF-8')
    exchange.sendResponseHeaders(200, body.length)
    exchange.responseBody.withStream { it.write(body) }
}
server.start()
println "listening $server.address.port"
System.in.readAllBytes()
server.stop(0)
