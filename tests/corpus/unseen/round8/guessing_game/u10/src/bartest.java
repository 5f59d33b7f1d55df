public class bartest {
	void bar(int a, int b) {
		for(int i=0;i<100;i++) {
			if(i>a && 
		}
	}
}
