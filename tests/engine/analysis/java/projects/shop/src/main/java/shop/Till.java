package shop;

class Till {
    int fare(int age) {
        return age < 18 ? 2 : 5;
    }

    int digits(int number) {
        int count = 0;
        for (; number != 0; number /= 10) {
            count++;
        }
        return count;
    }

    void drain(java.util.Deque<String> queue) {
        while (!queue.isEmpty()) {
            drop(queue);
        }
    }

    void drop(java.util.Deque<String> queue) {
        queue.pop();
    }

    boolean unused() {
        return true;
    }
}
