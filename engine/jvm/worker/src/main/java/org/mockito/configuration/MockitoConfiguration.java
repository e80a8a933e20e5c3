package org.mockito.configuration;

/** Mockito finds this class by its name. Its class cache would keep every run's class loader alive. */
public final class MockitoConfiguration extends DefaultMockitoConfiguration {
    @Override
    public boolean enableClassCache() {
        return false;
    }
}
