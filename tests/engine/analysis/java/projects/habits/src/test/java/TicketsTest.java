import static org.junit.Assert.*;

import org.junit.*;
import org.junit.runners.MethodSorters;

@FixMethodOrder(MethodSorters.NAME_ASCENDING)
public class TicketsTest {
    @Test public void a_issuesWithoutLooking() { Tickets.issue(5); }

    @Test public void b_looksWithoutIssuing() { assertEquals("[7]", Tickets.ISSUED.toString()); }

    @Test public void c_opens() { Tickets.openDesk(); }

    /** Alone, it would notice if serve did not open the desk. */
    @Test public void d_serves() { Tickets.serve(); assertTrue(Tickets.open); }
}
