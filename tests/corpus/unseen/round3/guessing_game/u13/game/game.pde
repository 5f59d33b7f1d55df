int x=int(random(1,101));
int a=1,b=100,c=0;
String m="";
void setup(){
size(500,150);
}
void draw(){
if(frameCount>1){
      int g=getInt("number plz");
c++;
  if(g<1||g>100){
m="out of range!!!";
}else if(g<a||g>b){
          m="bad guess!!!";
}else if(g<x){
m="higher!!!";
    a=g+1;
}else if(g>x){
m="lower!!!";
b=g-1;
    }else{
m="you win!!! "+c+" guess";
if(c!=1)m=m+"es";
noLoop();
}
   }
background(150);
fill(0);
     rect(0,60,500,40);
text(m,10,30);
fill(255,0,0);
rect(a*5-5,60,(b-a+1)*5,40);
}
