// The longest rising stretch.
import java.util.Scanner;

public class Main {
    static void solve() {
        Scanner in = new Scanner(System.in);
        int[] numbers = new int[in.nextInt()];
        for (int i = 0; i < numbers.length; i++) numbers[i] = in.nextInt();
        int best = 1, length = 1;
        for (int at = 1; at < numbers.length; at++) {
            length = numbers[at] > numbers[at - 1] ? length + 1 : 1;
            best = Math.max(best, length);
        }
        System.out.println(best);
    }

    public static void main(String[] args) {
        solve();
    }
}
