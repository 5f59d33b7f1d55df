//F. Student - number game, curtains close in on the number
int s=ceil(random(100)),a=0,b=101,c,st;
String m="";
void setup(){
 size(505,150);
}
void draw(){
 if(st==1){
  int g=getInt("#?");
  c++;
  if(g<1||g>100)m="invalid, 1-100 only";
  else if(g<=a||g>=b)m="pointless guess";
  else if(g<s){
   a=g;
   m="higher";
  }else if(g>s){
   b=g;
   m="lower";
  }else{
   m="got it. "+c+" guess"+(c>1?"es":"");
   st=2;
  }
 }else if(st==2){
  if(getChar("new game? y/n")=='y'){
   s=ceil(random(100));
   a=c=0;
   b=101;
   m="";
   st=1;
  }else noLoop();
 }else st=1;
 background(255,255,200);
 fill(120,0,20);
 rect(0,0,a*5,100);
 rect(b*5,0,505-b*5,100);
 fill(0);
 text(m,10,130);
}
