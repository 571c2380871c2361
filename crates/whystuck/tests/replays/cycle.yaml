evidence:
  answered:
  - objects:
      detail: metadata
      filter:
        owned-by: 00000001-0000-4000-8000-000000000001
      kind: PersistentVolumeClaim
      namespace: cycle
  discovery:
    broken: {}
    resources:
    - aliases:
      - pvc
      deletable: true
      kind: PersistentVolumeClaim
      namespaced: true
      plural: persistentvolumeclaims
      versions:
      - v1
  objects:
  - detail: full
    kind: PersistentVolumeClaim
    metadata:
      annotations:
        pv.kubernetes.io/bind-completed: "yes"
      creationTimestamp: "2025-01-01T11:57:45Z"
      deletionGracePeriodSeconds: 0
      deletionTimestamp: "2025-01-01T11:59:12Z"
      finalizerManagers: {}
      finalizers:
      - kubernetes.io/pvc-protection
      labels: {}
      name: data
      namespace: cycle
      ownerReferences:
      - apiVersion: v1
        blockOwnerDeletion: true
        controller: false
        kind: Pod
        name: app
        uid: 00000001-0000-4000-8000-000000000001
      uid: 00000009-0000-4000-8000-000000000009
    spec:
      volumeName: cycle
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:58:21Z"
      deletionGracePeriodSeconds: 0
      deletionTimestamp: "2025-01-01T11:59:14Z"
      finalizerManagers: {}
      finalizers:
      - foregroundDeletion
      labels: {}
      name: app
      namespace: cycle
      uid: 00000001-0000-4000-8000-000000000001
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /data
          name: data
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-hls84
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: data
        persistentVolumeClaim:
          claimName: data
      - name: kube-api-access-hls84
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:13Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:58:23Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:13Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:13Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:58:23Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://1499bff9d315e85979fc00763bf3c18b9b4acf6deeebc2fd793e6b56097d9630
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          terminated:
            finishedAt: "2025-01-01T11:59:11Z"
      phase: Failed
question:
  overdue: 2
  topic:
    objects:
    - kind: Pod
      name: app
      namespace: cycle
time: "2025-01-01T12:00:00.514122306Z"
